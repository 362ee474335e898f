from robochef.cli.main import main

main()
