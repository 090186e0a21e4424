#pragma once

#include "tests/support/Suite.h"

#include <QJsonObject>
#include <QMap>

namespace netloupe::test {

struct Finished {
    /// -1 if the program crashed or did not end.
    int status = -1;
    QString out;
    QString err;

    /// Standard output as an object. It is a value, so that `json()["a"][0]["b"]` chains.
    QJsonValue json() const;
};

/// Runs the netloupe-cli that was built beside the tests, with these environment variables, and waits.
Finished runCli(const QStringList& arguments, const QMap<QString, QString>& variables = {});

/// The same with 5 seconds of processor time and 512 MiB of memory to write to, past which it dies or says
/// that it is out of memory.
Finished runCliCapped(const QStringList& arguments);

} // namespace netloupe::test
