from dicebox_host.cli import main

main(prog_name="dicebox")
