"""Text in any script and any font, set by HarfBuzz. Plain text never loads any of this."""
