// case: the endless-looking loops end when the tickets run out

#include <atomic>
#include <cstdio>
#include <thread>
#include <vector>

int main() {
  std::atomic<int> next{0};
  std::vector<std::thread> crew;
  for (int i = 0; i < 4; ++i)
    crew.emplace_back([&] {
      for (;;) {
        int n = next++;
        if (n >= 100) return;
        std::printf("%d\n", n * n);
      }
    });
  for (auto &t : crew) t.join();
}
