"""The lessons as files: copying them out, and opening them in JupyterLab."""
