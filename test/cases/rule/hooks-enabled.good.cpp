// case: main enables the application's shutdown hooks
// std: c++20

class Application {
public:
  void enableShutdownHooks();
  void listen(int port);
  void close();
};

int main() {
  Application app;
  app.enableShutdownHooks();
  app.listen(8080);
}
