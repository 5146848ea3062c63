// case: the destructor drains the pool
// pkg: Qt6Core

#include <QThreadPool>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

class Previews {
public:
  explicit Previews(std::vector<std::string> n) : names_(std::move(n)) {}
  ~Previews() { pool_.waitForDone(); }
  void start() { pool_.start([this] { for (auto &n : names_) std::puts(n.c_str()); }); }
private:
  QThreadPool pool_;
  std::vector<std::string> names_;
};
