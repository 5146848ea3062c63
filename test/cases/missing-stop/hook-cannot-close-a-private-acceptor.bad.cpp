// case: no override can close the acceptor, which stays bound after stop()
#include <asio.hpp>

class Gate {
public:
  explicit Gate(asio::io_context &io) : acceptor_(io) {}
  virtual ~Gate() = default;
  void start() { acceptor_.listen(); } // expect: missing-stop acceptor_
  void stop() { dropClients(); }

protected:
  virtual void dropClients() = 0;

private:
  asio::ip::tcp::acceptor acceptor_;
};
