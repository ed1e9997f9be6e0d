// Rezdesk delivery box: gives your products to customers again.
// Put it in one prim, compiled as Mono, with your boxed products. They must be copy and transfer for you.
// Do not give this box away, or rez a copy of it: get a new script for each box.

string ADDRESS = "";
string PAIRING_CODE = "";
string BRAND = "";

string KIND = "delivery-box";
string NAME = "Rezdesk Delivery Box";
integer REPLY_BYTES = 2048;

// No list of the contents is ever held in memory, so their number does not matter.
integer PIECE_ITEMS = 50;
integer PIECE_LENGTH = 2000;
integer ORDERS_KEPT = 30;

string mark;           // a digest of the contents, or "" when they may have changed
integer total;
integer wanted = -1;   // the item from which the desk wants the next piece
string results;        // lines that the desk has yet to take
integer reported;      // how much of those the request under way carries
list questions;        // query, order, and "online" or "found"
integer answered;      // whether the last request was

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

// Only objects, so never this script. One that cannot be copied would be given away for good.
integer canGive(string item) {
    if (llGetInventoryType(item) != INVENTORY_OBJECT) return FALSE;
    integer needed = PERM_COPY | PERM_TRANSFER;
    return (llGetInventoryPermMask(item, MASK_OWNER) & needed) == needed;
}

string itemLine(integer index) {
    string item = llGetInventoryName(INVENTORY_OBJECT, index);
    return "item|" + llEscapeURL(item) + "|" + (string)canGive(item) + "\n";
}

takeStock() {
    total = llGetInventoryNumber(INVENTORY_OBJECT);
    wanted = -1;
    mark = "empty";
    integer i;
    for (i = 0; i < total; ++i) mark = llSHA256String(mark + itemLine(i));
}

string piece() {
    if (wanted < 0) return "";
    string lines = "from|" + (string)wanted + "\n";
    integer i = wanted;
    while (i < total && i < wanted + PIECE_ITEMS && llStringLength(lines) < PIECE_LENGTH) {
        lines += itemLine(i);
        ++i;
    }
    return lines;
}

// An order is noted in the object before it is given, so that neither a reset nor a lost answer gives it again.
give(string order, key avatar, string item) {
    string given = llLinksetDataRead("rezdesk.given");
    if (llSubStringIndex(given, order) < 0) {
        if (!canGive(item)) {
            results += "lacks|" + order + "\n";
            mark = "";
            return;
        }
        llLinksetDataWrite("rezdesk.given", llGetSubString(order + given, 0, 36 * ORDERS_KEPT - 1));
        llGiveInventory(avatar, item);
    }
    results += "gave|" + order + "\n";
}

// The grid may never answer, so only the latest are kept. The desk asks again.
ask(key query, string order, string about) {
    questions = llList2List([query, order, about] + questions, 0, 59);
}

work() {
    if (mark == "") takeStock();
    integer hold = 20;
    if (!answered || wanted >= 0) hold = 0;
    reported = llStringLength(results);
    post("report", llDumpList2String(["box", mark, total, hold], "|") + "\n" + results + piece(), hold);
}

onReply(list lines) {
    answered = TRUE;
    wanted = -1;
    if (reported) results = llDeleteSubString(results, 0, reported - 1);
    float rest = 0.05;
    integer count = llGetListLength(lines);
    integer i;
    for (i = 1; i < count; ++i) {
        list order = llParseStringKeepNulls(llList2String(lines, i), ["|"], []);
        string task = llList2String(order, 0);
        if (task == "list") wanted = (integer)field(order, 1);
        else if (task == "rest") rest = (float)field(order, 1);
        else if (task == "give") give(field(order, 1), (key)field(order, 2), field(order, 3));
        else if (task == "check") ask(llRequestAgentData((key)field(order, 2), DATA_ONLINE), field(order, 1), "online");
        else if (task == "find") ask(llRequestUserKey(field(order, 2)), field(order, 1), "found");
        // The grid usually answers at once, and that can then go with the next report.
        if (task == "check" || task == "find") rest = 2.0;
    }
    string status = "Ready. Items: " + (string)total;
    if (wanted >= 0) status = "Reading its contents";
    llSetText("Rezdesk delivery box\n" + status, <1.0, 1.0, 1.0>, 1.0);
    llSetTimerEvent(rest);
}

onTrouble() {
    answered = FALSE;
}

// Drops a report that the desk is holding. The pause lets a batch of items arrive.
lookAgain() {
    mark = "";
    if (stopped || failures || !answered) return;
    answered = FALSE;
    request = NULL_KEY;
    keepQuiet(2.0);
}

default {
    state_entry() {
        connect();
    }

    on_rez(integer parameter) {
        mark = "";
        answered = FALSE;
        reconnect();
    }

    changed(integer change) {
        if ((change & CHANGED_LINK) && keyIsFor == fingerprint()) keepKey(device, deviceKey);
        if (change & CHANGED_INVENTORY) lookAgain();
        if (change & (CHANGED_OWNER | CHANGED_REGION_START)) {
            mark = "";
            reconnect();
        }
    }

    timer() {
        tick();
    }

    http_response(key id, integer status, list metadata, string body) {
        if (id == request) receive(status, llParseString2List(body, ["\n"], []));
    }

    dataserver(key query, string data) {
        integer at = llListFindList(questions, [query]);
        if (at < 0) return;
        string order = llList2String(questions, at + 1);
        if (llList2String(questions, at + 2) == "found") results += "found|" + order + "|" + llEscapeURL(data) + "\n";
        else if (data == "1") results += "online|" + order + "\n";
        questions = llDeleteSubList(questions, at, at + 2);
        if (questions == []) soon();
    }

    touch_start(integer count) {
        string status = trouble;
        if (status == "") status = "This box redelivers what you ask for on the store's support page.";
        if (llDetectedKey(0) == llGetOwner()) {
            lookAgain();
            if (trouble == "") status = "The delivery box is running, and is checking its contents.";
        }
        llRegionSayTo(llDetectedKey(0), 0, status);
    }
}
