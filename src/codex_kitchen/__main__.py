from codex_kitchen.cli import main

main()
