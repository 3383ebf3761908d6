computerbase-9800:
  title: ComputerBase, June 2008 report on the GeForce 9800 GTX+ (in German)
  url: https://computerbase.de/2008-06/geforce-9800-gtx-plus-kommt-mit-g92b-in-55-nm
  kind: third-party
heise-9800:
  title: heise online, report on the GeForce 9800 GTX+ (in German)
  url: https://heise.de/-215368
  kind: third-party
