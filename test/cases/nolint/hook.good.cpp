// case: the hook finding is suppressed at main

class Application {
public:
  void enableShutdownHooks();
  void listen(int port);
  void close();
};

int main() { // NOLINT(lifecycle-missing-shutdown-hook)
  Application app;
  app.listen(8080);
}
