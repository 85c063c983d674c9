"""Make the one file that a site will take, and foresee how the site will judge it."""
