#pragma once

#include "tests/support/Suite.h"

#include <QJsonObject>
#include <QMap>
#include <QTemporaryDir>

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

/// A scratch folder, and commands that name it and the project's files by words in capitals.
class CommandFolder {
protected:
    /// Words are parted by spaces. FLOAT, INT8, IMAGES and SAMPLES are the example's, and OUT/ is the folder.
    Finished command(const QString& arguments) const;
    QString path(const QString& name) const { return m_scratch.filePath(name); }
    void write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;

    QTemporaryDir m_scratch;
};

} // namespace netloupe::test
