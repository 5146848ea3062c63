// case: the application offers shutdown hooks and main never enables them
// std: c++20

class Application {
public:
  void enableShutdownHooks();
  void listen(int port);
  void close();
};

int main() { // expect: missing-shutdown-hook main
  Application app;
  app.listen(8080);
}
