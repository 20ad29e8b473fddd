"""`python3 -m solver`: the same as the installed `letterbench` command."""

from solver.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
