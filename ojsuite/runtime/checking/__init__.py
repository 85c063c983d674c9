"""Programs that decide a case: checkers, interactors and the hooks of a spec.py."""
