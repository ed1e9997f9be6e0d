// Rezdesk payment terminal: takes L$ for the desk's operator, and reports each payment until the desk has it.
// Put it in the root prim, compiled as Mono. It never asks for permission to take or pay out its owner's L$.
// Its payments are stored in the object, so do not delete one that says it cannot reach Rezdesk.
// Whoever can edit the object can invent payments, so never give it away or deed it.

string ADDRESS = "";
string PAIRING_CODE = "";
string BRAND = "";

string KIND = "terminal";
string NAME = "Rezdesk Terminal";
string SITE = "Rezdesk";
integer REPLY_BYTES = 2048;

list BUTTONS = [10, 100, 500, 1000]; // until the desk names its own
integer PER_REQUEST = 8;
integer MAX_WAITING = 40;
integer MAX_UNREPORTED = 20;
integer KEPT = 600; // payments that stay stored, for a desk that was restored from a backup
integer FULL = 800; // linkset data holds about 850

// Payments are numbered. Those from oldest up to next are stored, and the desk has those before first.
integer oldest;
integer first;
integer next;
integer sending; // how many payments the request under way carries
list unreported; // a copy of the latest, as unlinking this prim empties its store
string desk;     // the mark of the desk that last answered, which each payment carries
integer wasChild;

list waiting;    // a line for each avatar who wants their PIN
integer asked;   // how many of them the request under way carries

// ---- The connection. This part is the same in every Rezdesk object. ----

integer VERSION = 2;

string device;      // "" until paired, and "revoked" after that
string deviceKey;
string keyIsFor;    // the fingerprint that those two belong to
key owner;
key request;        // the one request under way, or NULL_KEY
float credit = 2.0; // requests that may go at once: at most 3, and one more each second
integer quietUntil; // the end of a wait for an answer, or of a pause after a failure
integer failures;   // in a row
integer stopped;
string trouble;     // what the owner was last told

string field(list fields, integer index) {
    return llUnescapeURL(llList2String(fields, index));
}

// Floating text as well, because a group-deeded object has no owner to talk to.
complain(string problem) {
    if (problem != trouble) llOwnerSay(problem);
    trouble = problem;
    llSetText(problem, <1.0, 0.5, 0.3>, 1.0);
}

// By instant message, because chat reaches only an owner who is in the region.
stop(string problem) {
    integer isNews = problem != trouble;
    trouble = problem;
    stopped = TRUE;
    request = NULL_KEY;
    llSetTimerEvent(0.0);
    complain(problem);
    onTrouble();
    if (isNews) llInstantMessage(llGetOwner(), problem);
}

// A key is good for one owner and one pairing code.
string fingerprint() {
    return llSHA256String((string)llGetOwner() + PAIRING_CODE);
}

// Linked prims share one store, so each kind has its own entry. An unlinked prim gets an empty store.
keepKey(string id, string secret) {
    device = id;
    deviceKey = secret;
    keyIsFor = fingerprint();
    llLinksetDataWrite("rezdesk.pairing." + KIND, keyIsFor + "|" + device + "|" + deviceKey);
}

// Version 1 kept its key under a name that all kinds shared.
readKey() {
    string kept = llLinksetDataRead("rezdesk.pairing." + KIND);
    if (kept == "") kept = llLinksetDataRead("rezdesk.pairing");
    if (llGetLinkNumber() == 0) llLinksetDataDelete("rezdesk.pairing");
    list fields = llParseStringKeepNulls(kept, ["|"], []);
    if (llList2String(fields, 0) != fingerprint()) fields = [];
    keepKey(llList2String(fields, 1), llList2String(fields, 2));
}

// Messages from "Object" look like phishing, and many people have blocked that name.
nameObject() {
    if (llGetObjectName() == "Object" || llGetObjectName() == "Primitive") llSetObjectName(NAME);
}

soon() {
    if (request == NULL_KEY && !failures && !stopped) llSetTimerEvent(0.05);
}

keepQuiet(float seconds) {
    quietUntil = llGetUnixTime() + (integer)seconds;
    llSetTimerEvent(seconds);
}

connect() {
    owner = llGetOwner();
    nameObject();
    if (keyIsFor != fingerprint()) readKey();
    request = NULL_KEY;
    failures = 0;
    stopped = FALSE;
    if (ADDRESS == "" || PAIRING_CODE == "") stop("This script is not set up. Copy it from your Rezdesk site.");
    else if (device == "revoked") stop("This object's key was revoked. Get a new script from your Rezdesk site.");
    else keepQuiet(0.2);
}

// After a rez, a region restart or a change of owner. An answer that was under way will not come.
reconnect() {
    if (llGetOwner() == owner) {
        if (!stopped) connect();
    } else if (llList2Key(llGetObjectDetails(llGetKey(), [OBJECT_OWNER]), 0) == NULL_KEY && !stopped) {
        connect(); // deeded to a group
    } else {
        keepKey("", "");
        stop("This object has a new owner. Paste a new script from your Rezdesk site.");
    }
}

retry(float atLeast, string problem) {
    request = NULL_KEY;
    float delay = 0.1 + 2.0 * failures * failures;
    if (delay > 30.0) delay = 30.0;
    if (delay < atLeast) delay = atLeast;
    keepQuiet(delay);
    if (++failures < 3) return;
    if (problem == "") problem = "Cannot reach " + ADDRESS + ". Check that Rezdesk is running there. Still trying.";
    complain(problem);
    onTrouble();
}

post(string action, string lines, integer hold) {
    vector at = llGetPos();
    string body = llDumpList2String(
        ["at", llEscapeURL(llGetRegionName()), (integer)at.x, (integer)at.y, (integer)at.z], "|") + "\n" + lines;
    list options = [HTTP_METHOD, "POST", HTTP_MIMETYPE, "text/plain;charset=utf-8", HTTP_BODY_MAXLENGTH, REPLY_BYTES];
    if (device != "") {
        string envelope = llDumpList2String([VERSION, device, action, llGetUnixTime(), llGenerateKey()], "|");
        options += [HTTP_CUSTOM_HEADER, "X-Rezdesk-Signed",
            envelope + "|" + llHMAC(deviceKey, envelope + "\n" + body, "sha256")];
    }
    credit -= 1.0;
    request = llHTTPRequest(ADDRESS + "/api/inworld/" + action, options, body);
    // Throttled. Only silence clears that.
    if (request == NULL_KEY) retry(40.0, "");
    else keepQuiet(hold + 10.0);
}

tick() {
    if (stopped) return;
    credit += llGetAndResetTime() * 0.95;
    if (credit > 3.0) credit = 3.0;
    // A timer event may have been queued before the wait began.
    integer remaining = quietUntil - llGetUnixTime();
    if (remaining > 0) llSetTimerEvent(remaining);
    else if (request != NULL_KEY) retry(0.0, "");
    else if (credit < 1.0) llSetTimerEvent(1.1 - credit);
    else if (device != "") work();
    else post("pair", llDumpList2String(
        ["pair", VERSION, KIND, llEscapeURL(PAIRING_CODE), owner, llGetKey(), BRAND], "|"), 0);
}

receive(integer status, list lines) {
    list head = llParseStringKeepNulls(llList2String(lines, 0), ["|"], []);
    string outcome = llList2String(head, 0);
    if (outcome == "refused") {
        if (field(head, 1) == "revoked") keepKey("revoked", "");
        if (status == 401 || status == 403) stop(field(head, 2));
        else retry(0.0, field(head, 2));
    } else if (outcome != "ok" || status != 200) {
        // Five server errors within a minute would block this script.
        retry(16.0 * (status >= 500), "");
    } else {
        request = NULL_KEY;
        quietUntil = 0;
        failures = 0;
        if (trouble != "") llOwnerSay("Working again.");
        trouble = "";
        if (device != "") {
            onReply(lines);
            return;
        }
        keepKey(field(head, 1), field(head, 2));
        llOwnerSay("Paired with " + ADDRESS + ".");
        soon();
    }
}

// ---- End of the connection. ----

string entry(integer number) {
    return "rezdesk.paid." + (string)number;
}

openBook() {
    list book = llParseString2List(llLinksetDataRead("rezdesk.book"), ["|"], []);
    oldest = llList2Integer(book, 0);
    first = llList2Integer(book, 1);
    desk = llList2String(book, 2);
    // Found by looking, so that storing a payment is a single write, which a reset cannot cut in two.
    next = first;
    while (llLinksetDataRead(entry(next)) != "") ++next;
}

saveBook() {
    integer dropped = oldest;
    if (oldest < next - KEPT) oldest = next - KEPT;
    if (oldest > first) oldest = first;
    llLinksetDataWrite("rezdesk.book", (string)oldest + "|" + (string)first + "|" + desk);
    for (; dropped < oldest; ++dropped) llLinksetDataDelete(entry(dropped));
}

// Starts the book again from what memory holds, if the store has gone with the linkset.
mendBook() {
    if (next > oldest && llLinksetDataRead(entry(next - 1)) == "") {
        integer i = llGetListLength(unreported);
        if (next - first > i) llInstantMessage(llGetOwner(), "Unlinking lost payments. Check your transaction history.");
        oldest = next - i;
        first = oldest;
        sending = 0;
        while (i--) llLinksetDataWrite(entry(first + i), llList2String(unreported, i));
    }
    saveBook();
}

hideButtons() {
    llSetPayPrice(PAY_HIDE, [PAY_HIDE, PAY_HIDE, PAY_HIDE, PAY_HIDE]);
}

showOpen(integer isOpen) {
    integer isChild = llGetLinkNumber() > 1;
    if (isChild && !wasChild) llOwnerSay("Only a root prim can set pay buttons. Unlink the terminal, or link it last.");
    wasChild = isChild;
    if (isOpen && !isChild && next - oldest < FULL) {
        llSetPayPrice(PAY_DEFAULT, BUTTONS);
        llSetText(SITE + "\nPay to top up. Touch for your PIN", <1.0, 1.0, 1.0>, 1.0);
    } else {
        hideButtons();
        llSetText(SITE + "\nNot taking payments", <1.0, 0.5, 0.3>, 1.0);
    }
}

apologise(key avatar) {
    llRegionSayTo(avatar, 0, "Sorry, " + SITE + " cannot be reached just now. Please try again later.");
}

work() {
    sending = next - first;
    if (sending > PER_REQUEST) sending = PER_REQUEST;
    asked = llGetListLength(waiting);
    if (asked > PER_REQUEST) asked = PER_REQUEST;
    string lines = "book|" + (string)oldest + "|" + (string)first;
    integer i;
    for (i = 0; i < sending; ++i) lines += "\npaid|" + llLinksetDataRead(entry(first + i));
    for (i = 0; i < asked; ++i) lines += "\n" + llList2String(waiting, i);
    post("report", lines, 0);
}

// It takes the site's name, unless its owner has given it a name of another kind.
followSite(list line) {
    SITE = field(line, 1);
    if (llGetSubString(llGetObjectName(), -9, -1) == " Terminal") llSetObjectName(field(line, 2) + " Terminal");
}

followButtons(list line) {
    BUTTONS = [];
    integer i;
    for (i = 1; i <= 4; ++i) {
        integer amount = (integer)field(line, i);
        if (amount < 1) amount = PAY_HIDE;
        BUTTONS += amount;
    }
}

onReply(list lines) {
    first += sending;
    sending = 0;
    if (asked) waiting = llDeleteSubList(waiting, 0, asked - 1);
    asked = 0;
    integer isOpen;
    integer count = llGetListLength(lines);
    integer i;
    for (i = 1; i < count; ++i) {
        list line = llParseStringKeepNulls(llList2String(lines, i), ["|"], []);
        string name = llList2String(line, 0);
        if (name == "open") {
            isOpen = (integer)field(line, 1);
        } else if (name == "desk") {
            desk = field(line, 1);
        } else if (name == "buttons") {
            followButtons(line);
        } else if (name == "site") {
            followSite(line);
        } else if (name == "replay") {
            first = (integer)field(line, 1);
        } else if (name == "credited") {
            llRegionSayTo((key)field(line, 1), 0,
                "L$" + field(line, 2) + " was added to your " + SITE + " balance, which is now L$" + field(line, 3) + ".");
        } else if (name == "pin") {
            llRegionSayTo((key)field(line, 1), 0, "Your PIN is " + field(line, 2)
                + ". Pay only if your HUD or My Account shows the same. Your balance is L$" + field(line, 3) + ".");
        } else if (name == "void") {
            llOwnerSay("Payment " + field(line, 1) + " went to another owner of this object, and is not credited.");
        } else if (name == "elsewhere") {
            llOwnerSay("Payment " + field(line, 1) + " was made to another desk, and is not credited here.");
        }
    }
    if (first == next) unreported = [];
    saveBook();
    showOpen(isOpen);
    if (first < next || waiting != []) soon();
    else llSetTimerEvent(60.0);
}

onTrouble() {
    hideButtons();
    integer i = llGetListLength(waiting);
    while (i--) apologise((key)field(llParseStringKeepNulls(llList2String(waiting, i), ["|"], []), 1));
    waiting = [];
    asked = 0;
}

default {
    state_entry() {
        hideButtons();
        openBook();
        connect();
    }

    on_rez(integer parameter) {
        reconnect();
    }

    changed(integer change) {
        if ((change & CHANGED_LINK) && keyIsFor == fingerprint()) {
            keepKey(device, deviceKey);
            mendBook();
            soon();
        }
        if (change & (CHANGED_OWNER | CHANGED_REGION_START)) reconnect();
    }

    timer() {
        tick();
    }

    http_response(key id, integer status, list metadata, string body) {
        if (id == request) receive(status, llParseString2List(body, ["\n"], []));
    }

    // Hidden buttons do not stop a pay window that was already open, so this stores whatever comes.
    money(key payer, integer amount) {
        if (amount < 1) return;
        string id = (string)llGenerateKey();
        string receipt = "Receipt " + llGetSubString(id, 0, 7) + ": L$" + (string)amount + " received.";
        string payment = llDumpList2String([id, payer, amount, llGetOwner(), desk], "|");
        if (llLinksetDataWrite(entry(next), payment)) {
            hideButtons();
            llRegionSayTo(payer, 0, receipt + " It could not be stored, so the operator must credit it by hand.");
            llInstantMessage(llGetOwner(), receipt + " The terminal is full. Credit it by hand to " + (string)payer);
            return;
        }
        ++next;
        unreported += payment;
        if (llGetListLength(unreported) > MAX_UNREPORTED) unreported = llDeleteSubList(unreported, 0, 0);
        if (trouble == "") llRegionSayTo(payer, 0, receipt + " Thank you.");
        else llRegionSayTo(payer, 0, receipt + " It is stored, and will be credited once " + SITE + " can be reached.");
        soon();
    }

    touch_start(integer count) {
        integer i;
        for (i = 0; i < count; ++i) {
            string line = "touch|" + (string)llDetectedKey(i);
            if (trouble != "" || llGetListLength(waiting) >= MAX_WAITING) apologise(llDetectedKey(i));
            else if (llListFindList(waiting, [line]) < 0) waiting += line;
        }
        soon();
    }
}
