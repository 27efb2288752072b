"""What a PDF says about itself: its title, its maker and how it is to be printed."""

from rollsheet.document.model import Document
from rollsheet.pdf import fingerprint
from rollsheet.pdf.objects import ObjectWriter, pdf_string

_XMP = """\
<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt></dc:title>
<dc:description><rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt></dc:description>
<xmp:CreatorTool>{}</xmp:CreatorTool>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>"""
_XML_TEXT = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\ufffe": "?", "\uffff": "?"})


def add_metadata(objects: ObjectWriter, document: Document) -> str:
    """Write the XMP metadata, and return the catalog's entries."""
    texts = (document.title, document.subject, fingerprint.MAKER)
    xmp = _XMP.format(*(text.translate(_XML_TEXT) for text in texts)).encode()
    metadata = objects.add_stream("/Type/Metadata/Subtype/XML", xmp)
    duplex = f"/Duplex/DuplexFlip{document.flip.title()}Edge" if document.flip else ""
    preferences = f"<</PrintScaling/None/DisplayDocTitle true{duplex}>>"
    language = pdf_string(document.language)
    return f"/Metadata {metadata} 0 R/Lang{language}/ViewerPreferences{preferences}"


def info_dictionary(document: Document, digest: str) -> str:
    """Write the file's information. It has no dates, so the same input gives the same file."""
    entries = {
        "/Title": document.title,
        "/Subject": document.subject,
        "/Creator": fingerprint.MAKER,
        fingerprint.KEY: digest,
    }
    if document.is_report:
        entries[fingerprint.REPORT_KEY] = "yes"
    return f"<<{''.join(key + pdf_string(text) for key, text in entries.items())}>>"
