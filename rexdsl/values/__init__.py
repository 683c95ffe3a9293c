"""Text to typed values. Every word that these modules know is handed to them."""
