#include "stand-ins.h"

int main() { // expect: missing-shutdown-hook main
  drogon::app().disableSigtermHandling().run();
}
