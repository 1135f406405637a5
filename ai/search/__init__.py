"""Search that plays any rules module through the module interface alone."""
