// case: an iterator that is converted to a const_iterator still names the element
#include <atomic>
#include <thread>
#include <vector>

struct Row {
  int hits;
};

class Table {
public:
  Table() : rows_{new Row} {
    counter_ = std::thread([this] {
      while (counting_)
        for (Row *row : rows_)
          ++row->hits;
    });
  }
  ~Table() {
    for (std::vector<Row *>::const_iterator at = rows_.begin(); at != rows_.end(); ++at)
      delete *at; // expect: shutdown-order 'rows_'
    counting_ = false;
    counter_.join();
  }

private:
  std::vector<Row *> rows_;
  std::atomic<bool> counting_{true};
  std::thread counter_;
};
