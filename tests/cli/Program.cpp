#include "tests/cli/Program.h"

#include <QJsonDocument>
#include <QProcess>

#include <QFile>
#include <sys/resource.h>

namespace netloupe::test {

QJsonValue Finished::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

static Finished runProcess(QProcess& process, const QStringList& arguments,
                           const QMap<QString, QString>& variables = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("NETLOUPE_LANGUAGE");
    for (const auto& [name, value] : variables.asKeyValueRange())
        environment.insert(name, value);
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/netloupe-cli", arguments);
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Finished runCli(const QStringList& arguments, const QMap<QString, QString>& variables)
{
    QProcess process;
    return runProcess(process, arguments, variables);
}

Finished runCliCapped(const QStringList& arguments)
{
    QProcess process;
    process.setChildProcessModifier([] {
        const rlimit seconds{5, 5};
        setrlimit(RLIMIT_CPU, &seconds);
#ifndef NETLOUPE_SANITIZE // The address sanitizer reserves terabytes.
        const rlimit bytes{512 << 20, 512 << 20};
        setrlimit(RLIMIT_DATA, &bytes);
#endif
    });
    return runProcess(process, arguments);
}

Finished CommandFolder::command(const QString& arguments) const
{
    return runCli(arguments.split(' ')
                      .replaceInStrings("FLOAT", projectFile("resources/example/shapes_float.tflite"))
                      .replaceInStrings("INT8", projectFile("resources/example/shapes_int8.tflite"))
                      .replaceInStrings("IMAGES", projectFile("resources/example/inputs"))
                      .replaceInStrings("SAMPLES", projectFile("resources/example/shapes_samples.npz"))
                      .replaceInStrings("FIXTURES", projectFile("tests/fixtures"))
                      .replaceInStrings("OUT/", m_scratch.path() + '/'));
}

void CommandFolder::write(const QString& name, const QByteArray& bytes) const
{
    QFile file(path(name));
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
}

QByteArray CommandFolder::read(const QString& name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace netloupe::test
