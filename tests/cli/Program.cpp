#include "tests/cli/Program.h"

#include <QJsonDocument>
#include <QProcess>

namespace netloupe::test {

QJsonValue Finished::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Finished runCli(const QStringList& arguments)
{
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/netloupe-cli", arguments);
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace netloupe::test
