from tabouid.cli import main

main()
