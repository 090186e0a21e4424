#include "io/workspace/WorkspaceFile.h"

#include "io/core/FileBytes.h"
#include "io/core/OutputFile.h"
#include "io/workspace/WorkspaceFields.h"
#include "model/core/Error.h"
#include "model/core/TextFile.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace netloupe {
namespace {

constexpr int workspaceVersion = 4;
constexpr const char* workspaceVersionKey = "netloupe_workspace";
constexpr std::int64_t maxWorkspaceBytes = 4 << 20;

void checkWorkspaceSize(std::int64_t size)
{
    if (size > maxWorkspaceBytes)
        fail(Tr::tr("A workspace may have %1, but this has %2."), bytesText(maxWorkspaceBytes),
             bytesText(size));
}

/// A link to a workspace stands for the one where it leads.
QString folderOfWorkspace(const QString& path)
{
    const QFileInfo file(path);
    return file.isSymbolicLink() ? QFileInfo(file.symLinkTarget()).absolutePath() : file.absolutePath();
}

} // namespace

QByteArray encodeWorkspace(const WorkspaceState& state, const QString& folder)
{
    QJsonObject object = jsonOfWorkspace(state, folder);
    object[workspaceVersionKey] = workspaceVersion;
    QByteArray text = QJsonDocument(object).toJson();
    checkWorkspaceSize(text.size());
    return text;
}

WorkspaceState decodeWorkspace(const ByteSource& bytes, const QString& folder)
{
    checkWorkspaceSize(bytes.size());
    const QByteArray text = textOfFile(bytes, maxWorkspaceBytes).toUtf8();
    QJsonParseError syntax;
    QJsonObject object = QJsonDocument::fromJson(text, &syntax).object();
    if (syntax.error != QJsonParseError::NoError)
        fail(Tr::tr("Line %1 is not valid JSON: %2."), text.left(syntax.offset - 1).count('\n') + 1,
             syntax.errorString());
    const std::int64_t version = object.take(QLatin1String(workspaceVersionKey)).toInteger();
    if (version < 1)
        fail(Tr::tr("This is no workspace: it has no version number in \"%1\"."),
             QString(workspaceVersionKey));
    if (version > workspaceVersion)
        fail(Tr::tr("This workspace has version %1, but this Netloupe reads only up to version %2. Open it "
                    "with a "
                    "newer Netloupe."),
             version, workspaceVersion);
    return workspaceOfJson(object, folder);
}

void writeWorkspaceFile(const QString& path, const WorkspaceState& state)
{
    within(path,
           [&] { saveBytes({path}, *memoryBytes(encodeWorkspace(state, folderOfWorkspace(path))), {}); });
}

WorkspaceState readWorkspaceFile(const QString& path)
{
    return within(path, [&] { return decodeWorkspace(*openFile(path), folderOfWorkspace(path)); });
}

} // namespace netloupe
