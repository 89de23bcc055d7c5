from kubectl_gpudoctor.cli.main import run

run()
