// Rezdesk refund box: pays the refunds that you approve, from its owner's L$.
// Put it in one prim of its own, compiled as Mono, and allow it to take L$ when it asks.
// Never give the object away, copy it or let anyone else edit it. To stop it for good, delete this script.

// The most that it pays for one refund, and in 24 hours. Only you can change these, here.
integer MAX_REFUND = 0;
integer MAX_DAILY = 0;

string ADDRESS = "";
string PAIRING_CODE = "";
string BRAND = "";

string KIND = "refund-box";
string NAME = "Rezdesk Refund Box";
integer REPLY_BYTES = 2048;

integer KEPT = 450;     // entries, which take about 109 KB of linkset data
integer ROOM = 600;     // bytes that a payment needs
integer PER_REQUEST = 6;
integer HOLD = 20;
integer PATIENCE = 60;  // seconds to wait for a payment's result

// These say that nothing was paid. After any other tag, nobody knows.
list REFUSALS = ["LINDENDOLLAR_INSUFFICIENTFUNDS", "LINDENDOLLAR_ENTITYDOESNOTEXIST", "INVALID_AGENT",
    "INVALID_DESTINATION", "INVALID_AMOUNT", "MISSING_PERMISSION_DEBIT", "GROUP_OWNED"];
list DELAYS = ["THROTTLED", "TRANSFERS_DISABLED"];

// The book, in linkset data, has an entry for each refund that the box was given.
integer oldest;
integer next;
integer forgotten; // when the latest of the dropped refunds was asked for
integer first;     // the next entry to report

key run;           // new whenever the book may have been copied, lost or rolled back
key transfer;      // the latest payment, until its result has come
string order;      // its refund's id, sale, payer, amount and time
integer number;    // its entry
integer hour;      // and the hour that it counts against
integer busyUntil;
integer restUntil;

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

string entry(integer at) {
    return "rezdesk.refund." + (string)at;
}

list split(string line) {
    return llParseStringKeepNulls(line, ["|"], []);
}

// By the refund's id, with which its entry starts.
string indexOf(string line) {
    return "rezdesk.id." + llGetSubString(line, 0, 35);
}

openBook() {
    list book = split(llLinksetDataRead("rezdesk.refunds"));
    oldest = llList2Integer(book, 0);
    forgotten = llList2Integer(book, 1);
    next = oldest;
    while (llLinksetDataRead(entry(next)) != "") ++next;
    first = next;
    run = llGenerateKey();
    transfer = NULL_KEY;
    busyUntil = 0;
}

dropOldest() {
    string line = llLinksetDataRead(entry(oldest));
    integer asked = llList2Integer(split(line), 4);
    if (asked > forgotten) forgotten = asked;
    if (llLinksetDataWrite("rezdesk.refunds", (string)(oldest + 1) + "|" + (string)forgotten)) return;
    llLinksetDataDelete(indexOf(line));
    llLinksetDataDelete(entry(oldest++));
}

// Spending is kept by the hour and apart from the book, so that many small refunds cannot push a large one out.
string tally(integer at) {
    return "rezdesk.spent." + (string)(at % 25);
}

integer spentIn(integer at) {
    list kept = split(llLinksetDataRead(tally(at)));
    return llList2Integer(kept, 1) * (llList2Integer(kept, 0) == at);
}

integer spend(integer amount) {
    return !llLinksetDataWrite(tally(hour), (string)hour + "|" + (string)(spentIn(hour) + amount));
}

integer leftToday() {
    integer left = MAX_DAILY;
    integer now = llGetUnixTime() / 3600;
    integer at;
    for (at = now - 24; at <= now; ++at) left -= spentIn(at);
    return left * (left > 0);
}

string condition() {
    if (!(llGetPermissions() & PERMISSION_DEBIT) || llGetPermissionsKey() != llGetOwner()) return "no_permission";
    if (llLinksetDataAvailable() < ROOM) return "full";
    if (llGetUnixTime() < restUntil) return "throttled";
    return "ready";
}

show() {
    string now = condition();
    if (now == "no_permission") llSetText("Rezdesk refunds\nOwner: touch to allow payments", <1.0, 0.5, 0.3>, 1.0);
    else if (now == "full") llSetText("Rezdesk refunds\nNot paying: linkset data is full", <1.0, 0.5, 0.3>, 1.0);
    else llSetText("Rezdesk refunds", <1.0, 1.0, 1.0>, 1.0);
}

integer record(string outcome) {
    if (first > number) first = number;
    return !llLinksetDataWrite(entry(number), order + "|" + outcome);
}

pay(list line) {
    string known = llLinksetDataRead(indexOf(field(line, 1)));
    if (known != "") {
        first = (integer)known;
        return;
    }
    if (condition() != "ready") return;
    transfer = NULL_KEY;
    order = llDumpList2String(llList2List(line, 1, 5), "|");
    number = next;
    // Written before it pays, and as long as any outcome, so that a store that fills up still takes the outcome.
    if (!record("unknown|------------------------------------")) return;
    ++next;
    integer amount = (integer)field(line, 4);
    hour = llGetUnixTime() / 3600;
    if (llLinksetDataWrite(indexOf(order), (string)number)) {
        record("failed|STORE_FULL");
    } else if ((integer)field(line, 5) <= forgotten) {
        record("unknown|FORGOTTEN");
    } else if (amount < 1 || amount > MAX_REFUND || amount > leftToday()) {
        record("failed|OVER_CEILING");
    } else if (!spend(amount)) {
        record("failed|STORE_FULL");
    } else {
        transfer = llTransferLindenDollars((key)field(line, 3), amount);
        record("unknown|" + (string)transfer);
        busyUntil = llGetUnixTime() + PATIENCE;
    }
}

work() {
    if (busyUntil > llGetUnixTime()) {
        llSetTimerEvent(busyUntil - llGetUnixTime());
        return;
    }
    busyUntil = 0;
    if (first < oldest || first > next) first = oldest;
    string lines = llDumpList2String(["box", run, condition(), MAX_REFUND, MAX_DAILY, leftToday(), HOLD], "|")
        + llDumpList2String(["\nbook", oldest, first, next], "|");
    integer i;
    for (i = 0; i < PER_REQUEST && first < next; ++i) lines += "\nrefund|" + llLinksetDataRead(entry(first++));
    post("report", lines, HOLD);
}

onReply(list lines) {
    list head = split(llList2String(lines, 1));
    if ((integer)field(head, 1) < first) first = (integer)field(head, 1);
    if (next - oldest >= KEPT && first > oldest) dropOldest();
    list line = split(llList2String(lines, 2));
    if (llList2String(line, 0) == "pay") pay(line);
    show();
    if (first < next) soon();
    else llSetTimerEvent(0.05 + (float)field(head, 2));
}

onTrouble() {
}

default {
    state_entry() {
        openBook();
        connect();
        if (!stopped) llRequestPermissions(llGetOwner(), PERMISSION_DEBIT);
    }

    on_rez(integer parameter) {
        openBook();
        reconnect();
    }

    changed(integer change) {
        if ((change & CHANGED_LINK) && keyIsFor == fingerprint()) keepKey(device, deviceKey);
        if (change & (CHANGED_LINK | CHANGED_OWNER | CHANGED_REGION_START)) {
            openBook();
            reconnect();
        }
    }

    timer() {
        tick();
    }

    http_response(key id, integer status, list metadata, string body) {
        if (id == request) receive(status, llParseString2List(body, ["\n"], []));
    }

    run_time_permissions(integer granted) {
        soon();
    }

    transaction_result(key id, integer success, string data) {
        if (id != transfer) return;
        transfer = NULL_KEY;
        integer isDelay = llListFindList(DELAYS, [data]) >= 0;
        if (success) {
            record("paid|" + (string)id);
        } else if (isDelay || llListFindList(REFUSALS, [data]) >= 0) {
            spend(-llList2Integer(split(order), 3));
            if (isDelay) restUntil = llGetUnixTime() + 60;
            if (isDelay && busyUntil) {
                // The desk has not heard of this try, and offers the refund again.
                llLinksetDataDelete(indexOf(order));
                llLinksetDataDelete(entry(number));
                next = number;
            } else {
                record("failed|" + data);
            }
        }
        busyUntil = 0;
        soon();
    }

    touch_start(integer count) {
        if (llDetectedKey(0) != llGetOwner()) return;
        if (trouble != "") llOwnerSay(trouble);
        else if (condition() == "no_permission") llRequestPermissions(llGetOwner(), PERMISSION_DEBIT);
        else llOwnerSay("It pays up to L$" + (string)MAX_REFUND + " a refund, and has L$" + (string)leftToday() + " left for today.");
    }
}
