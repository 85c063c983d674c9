"""One module for each kind of cause. When unsure, say nothing."""
