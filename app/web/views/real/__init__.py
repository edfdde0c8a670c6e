"""The coach for a real pack of cards. The address holds everything, and nothing is stored."""
