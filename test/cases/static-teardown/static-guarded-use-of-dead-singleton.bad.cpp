// case: a global's destructor uses, under a flag, a singleton that was made later
#include <map>
#include <mutex>
struct S {
  std::mutex m;
  std::map<int, int> v;
  static S &get() {
    static S s; // expect: static-teardown 's'
    return s;
  }
  void add(int i) {
    std::lock_guard<std::mutex> l(m);
    v[i] = 1;
  }
  void del(int i) {
    std::lock_guard<std::mutex> l(m);
    v.erase(i);
  }
};
struct C {
  bool on = false;
  void connect() {
    S::get().add(1);
    on = true;
  }
  ~C() {
    if (on)
      S::get().del(1);
  }
};
C c;
int main() { c.connect(); }
