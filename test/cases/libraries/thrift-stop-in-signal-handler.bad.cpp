// case: TServer::stop takes the server socket's mutex
// pkg: thrift
#include <thrift/server/TServer.h>
#include <csignal>
apache::thrift::server::TServer *makeServer();
static apache::thrift::server::TServer *server;
static void onSignal(int) { server->stop(); } // expect: unsafe-signal-handler 'onSignal'
int main() { server = makeServer(); std::signal(SIGTERM, onSignal); server->serve(); delete server; }
