// case: the QThreadPool waits only after the vector its tasks read has died
// pkg: Qt6Core

#include <QThreadPool>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

class Previews {
public:
  explicit Previews(std::vector<std::string> n) : names_(std::move(n)) {}
  void start() { pool_.start([this] { for (auto &n : names_) std::puts(n.c_str()); }); }
private:
  QThreadPool pool_;
  std::vector<std::string> names_; // expect: shutdown-order names_
};
