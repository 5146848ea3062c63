// case: two objects each get a part from the same factory, so the thread does not use the part that main's object frees
#include <thread>
#include <vector>

struct Backlog {
  std::vector<int> items;
};

static Backlog *makeBacklog() { return new Backlog; }

class Sorter {
public:
  Sorter() : backlog_(makeBacklog()) {}
  ~Sorter() { delete backlog_; }
  void add(int item) { backlog_->items.push_back(item); }

private:
  Backlog *backlog_;
};

int main() {
  auto *first = new Sorter;
  std::thread helper([] {
    Sorter second;
    second.add(2);
  });
  first->add(1);
  delete first;
  helper.join();
}
