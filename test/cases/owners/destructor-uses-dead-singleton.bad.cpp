// case: the journal is made after the store, so it dies before the destructor that writes to it
#include <string>
#include <vector>

struct Journal {
  std::vector<std::string> lines;
};

static Journal &journal() {
  static Journal theJournal; // expect: static-teardown before 'store', whose destructor uses it
  return theJournal;
}

struct Store {
  ~Store() { journal().lines.push_back("closed"); }
  void put() { journal().lines.push_back("put"); }
};

static Store store;

int main() { store.put(); }
