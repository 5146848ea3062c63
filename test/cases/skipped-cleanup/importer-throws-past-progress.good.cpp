// case: the progress thread is joined before the throw
#include <atomic>
#include <chrono>
#include <cstdio>
#include <istream>
#include <map>
#include <stdexcept>
#include <string>
#include <thread>

namespace catalog {

struct ParseError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class Importer {
public:
  size_t load(std::istream &in);
  const std::map<std::string, std::string> &rows() const { return rows_; }

private:
  std::map<std::string, std::string> rows_;
};

size_t Importer::load(std::istream &in) {
  std::atomic<size_t> seen{0};
  std::atomic<bool> over{false};
  std::thread progress([&] {
    while (!over) {
      std::fprintf(stderr, "\r%zu rows", seen.load());
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
  });

  for (std::string line; std::getline(in, line);) {
    if (line.empty() || line[0] == '#') continue;
    auto tab = line.find('\t');
    if (tab == std::string::npos) {
      over = true;
      progress.join();
      throw ParseError("no separator in: " + line);
    }
    rows_[line.substr(0, tab)] = line.substr(tab + 1);
    ++seen;
  }

  over = true;
  progress.join();
  return seen;
}

} // namespace catalog
