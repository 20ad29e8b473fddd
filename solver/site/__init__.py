"""Making the static site from the page's sources, the solver package and the pinned npm packages."""
