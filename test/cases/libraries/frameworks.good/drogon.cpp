#include "stand-ins.h"

int main() {
  drogon::app().run();
}
