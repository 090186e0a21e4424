#include "tests/cli/Program.h"

#include <QJsonDocument>
#include <QProcess>

namespace netloupe::test {

QJsonValue Finished::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Finished runCli(const QStringList& arguments, const QMap<QString, QString>& variables)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("NETLOUPE_LANGUAGE");
    for (const auto& [name, value] : variables.asKeyValueRange())
        environment.insert(name, value);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/netloupe-cli", arguments);
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace netloupe::test
