"""What every view is made of: Request and Reply, markup and widgets."""
