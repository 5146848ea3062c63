// case: lambda with no context on a borrowed sender
// pkg: Qt6Core
#include <QAbstractItemModel>

class Badge : public QObject {
public:
  Badge(QAbstractItemModel *model) : m_(model) {
    connect(model, &QAbstractItemModel::rowsInserted, [this] { ++n_; }); // expect: dangling-callback 'connect'
  }

private:
  int n_ = 0;
  QAbstractItemModel *m_;
};
