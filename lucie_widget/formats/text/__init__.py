"""What every reader needs: decoding, places in the text, and limits."""
