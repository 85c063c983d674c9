"""The practice page. It only shows what the commands say, and decides no verdict."""
