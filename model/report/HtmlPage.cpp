#include "model/report/HtmlPage.h"

#include "model/core/Text.h"

#include <QBuffer>

#include <algorithm>

namespace netloupe {
namespace {

constexpr const char* pageStyle =
    "body{font:15px/1.5 system-ui,sans-serif;color:#1f2430;background:#fff;max-width:62em;margin:2em "
    "auto;padding:0 1em}"
    "h1{font-size:1.6em}h2{font-size:1.25em;margin-top:1.8em;border-bottom:1px solid "
    "#d9dde5}h3{font-size:1em;margin-top:1.4em}"
    "p,li,td,h1,h3{overflow-wrap:anywhere}.verdict{font-size:1.1em;font-weight:600}.muted,th,figcaption{"
    "color:#5b6475}"
    ".table{overflow-x:auto}table{border-collapse:collapse;margin:.6em 0;font-size:.93em}th{font-weight:500}"
    "td,th{padding:.2em .7em;text-align:left;border-bottom:1px solid #eceef2}"
    ".r{text-align:right;white-space:nowrap;font-variant-numeric:tabular-nums}"
    "pre{background:#f4f5f8;padding:.8em;white-space:pre-wrap;overflow-wrap:anywhere}"
    ".gallery{display:flex;flex-wrap:wrap;gap:.8em}figure{margin:0;width:8.5em;font-size:.85em;white-space:"
    "pre-line;overflow-wrap:anywhere}"
    "details img{max-width:100%}summary{cursor:pointer}";

QString dataAddress(const char* type, const QByteArray& bytes)
{
    return formatted("data:%1;base64,%2", QString(type), QString::fromLatin1(bytes.toBase64()));
}

QString styleOf(const HtmlPage::Cell& cell)
{
    const QString percent = QString::number(100 * std::clamp(cell.share, 0.0, 1.0), 'f', 0) + '%';
    if (!(cell.share > 0))
        return {};
    return cell.isShade
               ? formatted(" style=\"background:rgb(47 111 237/%1)%2\"", percent,
                           QString(cell.share > 0.6 ? ";color:#fff" : ""))
               : formatted(" style=\"min-width:10em;background:linear-gradient(90deg,#c9dafb %1,#0000 %1)\"",
                           percent);
}

} // namespace

HtmlPage::HtmlPage(const QString& title) : m_title(title.toHtmlEscaped())
{
    heading(title, 1);
}

void HtmlPage::heading(const QString& text, int level)
{
    m_body += formatted("<h%1>%2</h%1>\n", level, text.toHtmlEscaped());
}

void HtmlPage::paragraph(const QString& text, const char* style)
{
    m_body += formatted("<p class=\"%1\">%2</p>\n", QString(style), text.toHtmlEscaped());
}

void HtmlPage::list(const QStringList& items)
{
    m_body += items.isEmpty() ? "" : "<ul>\n";
    for (const QString& item : items)
        m_body += "<li>" + item.toHtmlEscaped() + "</li>\n";
    m_body += items.isEmpty() ? "" : "</ul>\n";
}

void HtmlPage::code(const QStringList& lines)
{
    m_body += "<pre>" + lines.join('\n').toHtmlEscaped() + "</pre>\n";
}

void HtmlPage::table(const std::vector<Row>& rows, const QString& alignment)
{
    if (rows.size() < 2)
        return;
    m_body += "<div class=\"table\"><table>\n";
    for (const Row& row : rows) {
        m_body += "<tr>";
        for (qsizetype column = 0; column < std::ssize(row); ++column)
            m_body += formatted("<%1 class=\"%2\"%3>%4</%1>", QString(&row == rows.data() ? "th" : "td"),
                                QString(alignment[std::min(column, alignment.size() - 1)]),
                                styleOf(row[column]), row[column].text.toHtmlEscaped());
        m_body += "</tr>\n";
    }
    m_body += "</table></div>\n";
}

void HtmlPage::gallery(std::span<const Picture> pictures)
{
    m_body += "<div class=\"gallery\">\n";
    for (const auto& [image, caption] : pictures) {
        QBuffer png;
        m_body += "<figure>";
        if (!image.isNull() && image.save(&png, "png"))
            m_body += formatted(R"(<img alt="" src="%1">)", dataAddress("image/png", png.data()));
        m_body += "<figcaption>" + caption.toHtmlEscaped() + "</figcaption></figure>\n";
    }
    m_body += "</div>\n";
}

void HtmlPage::foldedSvg(const QString& title, const QByteArray& svg)
{
    m_body += formatted("<details><summary>%1</summary><img alt=\"%1\" src=\"%2\"></details>\n",
                        title.toHtmlEscaped(), dataAddress("image/svg+xml", svg));
}

QByteArray HtmlPage::html() const
{
    return ("<!doctype html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
            "style-src 'unsafe-inline'\">\n"
            "<meta name=\"viewport\" content=\"width=device-width\">\n<title>" +
            m_title + "</title>\n<style>" + pageStyle + "</style>\n</head>\n<body>\n" + m_body +
            "</body>\n</html>\n")
        .toUtf8();
}

} // namespace netloupe
