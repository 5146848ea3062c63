// case: neither a call before the lambda exists nor the futures of other tasks wait for it
#include <future>
#include <vector>

void prepare();

struct Batch {
  std::future<int> total() {
    std::vector<std::future<int>> parts;
    prepare();
    parts.push_back(std::async(std::launch::async, [] { return 1; }));
    return std::async(std::launch::async, [&] { // expect: dangling-callback 'parts'
      int sum = 0;
      for (std::future<int> &part : parts)
        sum += part.get();
      return sum;
    });
  }
};
