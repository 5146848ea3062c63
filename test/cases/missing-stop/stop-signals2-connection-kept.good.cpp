// case: the connection is scoped

#include <boost/signals2/signal.hpp>

class Badge {
public:
  explicit Badge(boost::signals2::signal<void(int)> &unread) { link_ = unread.connect([this](int n) { count_ = n; }); }
private:
  int count_ = 0;
  boost::signals2::scoped_connection link_;
};
