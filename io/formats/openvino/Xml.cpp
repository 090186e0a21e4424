#include "io/formats/openvino/Xml.h"

#include "model/core/Error.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace netloupe::openvino {

QString Element::operator[](const char* attribute) const
{
    const auto found = std::ranges::find_if(
        attributes, [&](const auto& each) { return each.first == QLatin1String(attribute); });
    return found == attributes.end() ? QString() : found->second;
}

const Element& Element::child(const char* childName) const
{
    static const Element none;
    const auto found = std::ranges::find_if(
        children, [&](const Element& each) { return each.name == QLatin1String(childName); });
    return found == children.end() ? none : *found;
}

Element readXml(const ByteSource& bytes, const Progress& progress)
{
    constexpr std::int64_t maxBytes = 256 << 20;
    constexpr std::size_t maxNesting = 200;
    if (bytes.size() > maxBytes)
        fail(Tr::tr("A description of more than %1 is not read."), bytesText(maxBytes));
    QXmlStreamReader reader(bytes.read(0, bytes.size()));
    reader.setNamespaceProcessing(false);
    std::vector<Element> open(1);
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isDTD())
            fail(Tr::tr("XML that declares a document type or entities is not read."));
        if (open.size() > maxNesting)
            fail(Tr::tr("It nests more than %1 levels deep."), maxNesting);
        if (reader.isStartElement()) {
            open.push_back({reader.qualifiedName().toString()});
            for (const QXmlStreamAttribute& attribute : reader.attributes())
                open.back().attributes.emplace_back(attribute.qualifiedName().toString(),
                                                    attribute.value().toString());
        } else if (reader.isEndElement()) {
            progress.report(reader.characterOffset(), bytes.size());
            open[open.size() - 2].children.push_back(std::move(open.back()));
            open.pop_back();
        } else if (reader.isCharacters() && !reader.isWhitespace()) {
            open.back().text += reader.text();
        }
    }
    if (reader.hasError() || open[0].children.empty())
        fail(Tr::tr("The XML is malformed in line %1: %2"), reader.lineNumber(), reader.errorString());
    return std::move(open[0].children[0]);
}

} // namespace netloupe::openvino
