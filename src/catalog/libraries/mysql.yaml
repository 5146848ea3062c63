version: 1
library: MySQL and MariaDB
headers: [mysql.h]
packages: [libmariadb]

resources:
  - name: connection
    kind: client
    fix: {end: mysql_close($), unset: nullptr}
    calls:
      - {names: [mysql_init], when: {argument: arg0, equals: 0}, does: [start], handle: result}
      - {names: [mysql_init], when: {argument: arg0, differs: 0}, means: same}
      - {names: [mysql_real_connect], does: [start], means: same}
      - {names: [mysql_close], does: [close]}

signal-unsafe: [mysql_close]
