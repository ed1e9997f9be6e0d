// Rezdesk kiosk: gives whoever touches it a private link to your support portal.
// It also gives out the notecards in it that are named after your templates, such as new_reply.
// Put it in one prim, compiled as Mono.
// The pairing code is your HUD secret, so never give the script or the object away.

string ADDRESS = "";
string PAIRING_CODE = "";
string BRAND = "";
// Each language's code, and the apology for when the desk cannot be reached.
list WORDS = [];

string KIND = "kiosk";
string NAME = "Rezdesk Kiosk";
integer REPLY_BYTES = 8192;

integer MAX_WAITING = 40;
integer PER_REQUEST = 4;

// A notecard can be larger than this script's memory, so it goes to the desk in pieces.
integer MAX_CARDS = 20;
integer PIECE_LENGTH = 1000;
integer PIECE_LINES = 50;

list waiting;  // a line for each avatar who wants a link
integer asked; // how many of them the request under way carries

integer reportAt; // when the next report is due
string gave;      // the id of a notecard's delivery, until the desk has heard of it

list reading;     // the piece being read: the notecard's name, its asset and the first line's number
string piece;     // its lines so far, each after a |
integer nextLine;
key query;        // for that line, or NULL_KEY
integer queriedAt;
string ending;    // "more", "end" or "failed", once the piece is ready to go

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

// One of WORDS, in the language of an avatar's viewer, else in English.
string wordsFor(key avatar, integer which) {
    string language = llGetAgentLanguage(avatar);
    integer at = llListFindList(WORDS, [language]);
    if (at < 0) at = llListFindList(WORDS, [llGetSubString(language, 0, 1)]);
    if (at < 0) at = 0;
    return llList2String(WORDS, at + which);
}

apologise(key avatar) {
    llRegionSayTo(avatar, 0, wordsFor(avatar, 1));
}

// Only a notecard with full permissions shows its asset, which is NULL_KEY until it has been saved.
integer isFullPerm(string card) {
    integer needed = PERM_COPY | PERM_MODIFY | PERM_TRANSFER;
    return (llGetInventoryPermMask(card, MASK_OWNER) & needed) == needed;
}

string listCards() {
    integer count = llGetInventoryNumber(INVENTORY_NOTECARD);
    if (count > MAX_CARDS) count = MAX_CARDS;
    string lines;
    integer i;
    for (i = 0; i < count; ++i) {
        string card = llGetInventoryName(INVENTORY_NOTECARD, i);
        lines += llDumpList2String(["\ncard", llEscapeURL(card), llGetInventoryKey(card), isFullPerm(card)], "|");
    }
    return lines;
}

stopReading() {
    reading = [];
    piece = "";
    query = NULL_KEY;
    ending = "";
}

readLine() {
    queriedAt = llGetUnixTime();
    query = llGetNotecardLine(llList2String(reading, 0), nextLine);
}

// The notecard may have been changed or removed since the desk heard of it.
startReading(list order) {
    stopReading();
    string card = field(order, 1);
    if ((string)llGetInventoryKey(card) != field(order, 2)) return;
    nextLine = (integer)field(order, 3);
    reading = [card, field(order, 2), nextLine];
    readLine();
}

// Giving sleeps for two seconds, so a reply asks for one at most, and touches are served in between.
give(list order) {
    string card = field(order, 3);
    reportAt = 0;
    if (llGetInventoryType(card) != INVENTORY_NOTECARD) return;
    if (!isFullPerm(card)) return;
    gave = field(order, 1);
    llGiveInventory((key)field(order, 2), card);
}

// Said as well as offered, because a group-deeded object cannot open a page.
offerLink(string brand, list order) {
    key avatar = (key)field(order, 1);
    llRegionSayTo(avatar, 0, brand + ": " + field(order, 3) + " " + field(order, 2));
    llLoadURL(avatar, brand + ": " + field(order, 4), field(order, 2));
}

work() {
    if (query != NULL_KEY && llGetUnixTime() > queriedAt + 30) {
        query = NULL_KEY;
        ending = "failed";
    }
    asked = llGetListLength(waiting);
    if (asked > PER_REQUEST) asked = PER_REQUEST;
    if (asked) {
        post("touch", llDumpList2String(llList2List(waiting, 0, asked - 1), "\n"), 0);
    } else if (ending != "" && gave == "") {
        string line = "piece|" + llDumpList2String(reading, "|") + "|" + ending + piece;
        stopReading(); // frees up to 8 KB. If the piece is lost, the desk asks for it again
        post("notecard", line, 0);
    } else {
        reportAt = llGetUnixTime() + 60;
        post("report", "gave|" + gave + listCards(), 0);
    }
}

onReply(list lines) {
    if (asked) waiting = llDeleteSubList(waiting, 0, asked - 1);
    else gave = "";
    asked = 0;
    list sign = llParseStringKeepNulls(llList2String(lines, 1), ["|"], []) + ["Touch for support"];
    string brand = field(sign, 1);
    llSetText(brand + "\n" + field(sign, 2), <1.0, 1.0, 1.0>, 1.0);
    integer count = llGetListLength(lines);
    integer i;
    for (i = 2; i < count; ++i) {
        list order = llParseStringKeepNulls(llList2String(lines, i), ["|"], []);
        string task = llList2String(order, 0);
        if (task == "link") offerLink(brand, order);
        else if (task == "give") give(order);
        else if (task == "read" && reading == []) startReading(order);
    }
    integer pause = reportAt - llGetUnixTime();
    if (waiting == [] && ending == "" && gave == "" && pause > 0) llSetTimerEvent(pause);
    else soon();
}

onTrouble() {
    integer i = llGetListLength(waiting);
    while (i--) apologise((key)field(llParseStringKeepNulls(llList2String(waiting, i), ["|"], []), 1));
    waiting = [];
    asked = 0;
}

default {
    state_entry() {
        stopReading();
        connect();
    }

    on_rez(integer parameter) {
        stopReading();
        reconnect();
    }

    changed(integer change) {
        if ((change & CHANGED_LINK) && keyIsFor == fingerprint()) keepKey(device, deviceKey);
        if (change & (CHANGED_INVENTORY | CHANGED_REGION_START)) stopReading();
        if (change & (CHANGED_OWNER | CHANGED_REGION_START)) reconnect();
        if (change & CHANGED_INVENTORY) {
            reportAt = 0;
            soon();
        }
    }

    timer() {
        tick();
    }

    http_response(key id, integer status, list metadata, string body) {
        if (id == request) receive(status, llParseString2List(body, ["\n"], []));
    }

    dataserver(key id, string line) {
        if (id != query) return;
        query = NULL_KEY;
        if (line == EOF) {
            ending = "end";
        } else {
            piece += "|" + llEscapeURL(line);
            ++nextLine;
            integer count = nextLine - llList2Integer(reading, 2);
            if (count >= PIECE_LINES || llStringLength(piece) >= PIECE_LENGTH) ending = "more";
        }
        if (ending == "") readLine();
        else soon();
    }

    touch_start(integer count) {
        integer i;
        for (i = 0; i < count; ++i) {
            string line = "touch|" + (string)llDetectedKey(i) + "|" + llEscapeURL(llDetectedName(i))
                + "|" + llEscapeURL(llGetAgentLanguage(llDetectedKey(i)));
            if (trouble != "" || llGetListLength(waiting) >= MAX_WAITING) apologise(llDetectedKey(i));
            else if (llListFindList(waiting, [line]) < 0) waiting += line;
        }
        soon();
    }
}
