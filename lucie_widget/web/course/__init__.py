"""The course on the site: JupyterLite, with Lucie and the lessons in it."""
