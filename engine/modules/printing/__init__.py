"""Print and play: a module's cards and tokens as a PDF to cut out."""
