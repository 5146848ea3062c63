// case: a plain connection to a borrowed signal is never disconnected

#include <boost/signals2/signal.hpp>

class Badge {
public:
  explicit Badge(boost::signals2::signal<void(int)> &unread) { link_ = unread.connect([this](int n) { count_ = n; }); } // expect: missing-stop link_
private:
  int count_ = 0;
  boost::signals2::connection link_;
};
