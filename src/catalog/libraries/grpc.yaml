version: 1
library: gRPC
headers: [grpcpp/alarm.h, grpcpp/grpcpp.h, grpcpp/support/sync_stream.h]
packages: [grpc++]
namespaces: [grpc]
prefixes: ["grpc::"]

resources:
  # Shutdown waits for the handlers; Wait blocks until Shutdown is called.
  - name: server
    kind: server
    runs-on: own-thread
    recurs: true
    types: [Server]
    destructor: [stop, wait, close]
    calls:
      - {names: ["ServerBuilder::RegisterService"], does: [keep], passes: last}
      - {names: ["ServerBuilder::BuildAndStart"], does: [start, block, keep], handle: result,
         passes: receiver}
      - {names: [.Shutdown], does: [stop, wait, close]}
      - {names: [.Wait], does: [serve, wait]}

  # Shutting down the server does not make Next return.
  - name: completion queue
    kind: consumer
    types: [CompletionQueue]
    destructor: [close]
    ends-after: [server]
    calls:
      - {names: ["ServerBuilder::AddCompletionQueue"], does: [start], handle: result}
      - {names: [.Next], does: [block]}
      - {names: [.AsyncNext], does: [block, timed]}
      - {names: [.Shutdown], does: [wake, stop, close]}
      - {names: ["Alarm::Set", "Alarm::Cancel", "ClientContext::TryCancel"], does: [wake],
         handle: everything}

  - name: stream
    kind: consumer
    types: [ClientReader, ClientReaderWriter]
    calls:
      - {names: [.Read], does: [block, finite]}
      - {names: [.Write, .WritesDone], does: [wake]}
      - {names: ["ClientContext::set_deadline"], does: [unblock], handle: none}

signal-unsafe: ["ServerInterface::Shutdown", "CompletionQueue::Shutdown"]
